"""A few deals that several tables play. Each game is sealed until nobody has yet to play them."""
