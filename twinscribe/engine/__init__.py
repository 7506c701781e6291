"""The rules that join sheets, cards and players into a game. Each edits a `GameDraft`, the working copy."""
