"""The printed sides of the four sheets, each with the bitmask tables that its rules use."""
