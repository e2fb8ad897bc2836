"""Games and score pads, and all that sums them up."""
