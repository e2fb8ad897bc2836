"""What the owner sees of the club, and decides about it."""
