"""The engine for two players. docs/contributors/computer.md describes the method.

The `reader` weighs the deals by the play so far. The solver's margins in them and a `search` make
each card's `features`, from which the critic `network` gives its value. `mixing` turns the values
into a policy. `belief` joins the kernels up, and `opinion` does all this for a view.
"""
