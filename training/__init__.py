"""Self-play training of the shipped weights. It needs PyTorch, and is no part of the wheel."""
