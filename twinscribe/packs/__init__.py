"""Reads TOML into a `Pack`. The engine trusts a pack, so every rule about content is enforced here.

A reader never stops at a mistake. It reports it, carries on with a stand-in value, and the
`PackError` at the end lists them all.
"""
