"""Players and their devices. The server alone knows who is who, and what belongs to whom."""
