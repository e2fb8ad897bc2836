"""The engine for two players. docs/contributors/computer.md describes the method.

The `reader` weighs the deals by the play so far. The solver's margins in them, a `search` for this
seat's guesses, and others for the opponent's `steering` and for `traps`, make each card's
`features`. From those the critic `network` gives its value, and `mixing` turns the values into a
policy. `belief` joins the kernels up, and `opinion` does all this for a view.
"""
