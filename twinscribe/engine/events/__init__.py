"""What everyone resolves together: the faction draft, and each kind of event card."""
