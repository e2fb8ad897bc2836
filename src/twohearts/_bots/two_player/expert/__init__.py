"""`expert` for two players. docs/computer.md describes the method.

`belief` weighs the deals by `reading` the play with the `models`, which go by a card's `traits`.
`planning` spends a budget on the `lookahead`, which ends in the `outlook` and the game's `stakes`.
"""
