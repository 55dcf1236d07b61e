"""What people read and type: the notation, why a move is illegal, and the guide."""
