"""What ExpertBot and `project` have learned from self-play. Nothing here is public.

`weights` holds the numbers. `prices` tunes greedy play with them, `odds` says how likely an objective is,
`features` describes a position, and `value` turns that into the VP still to come.
`python -m tests.benchmarks.expert` fits them all.
"""
