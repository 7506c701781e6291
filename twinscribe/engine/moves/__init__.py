"""What a player can do in the card and dice steps. Each move sits beside the list of its legal options."""
