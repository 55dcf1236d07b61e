"""Self-play training of the shipped weights. It needs PyTorch, and is not part of the wheel."""
