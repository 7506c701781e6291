site_name: twinscribe
site_description: An unofficial rules engine for Twilight Inscription
# No repo_url, web font or script from elsewhere: the site needs no network.

theme:
  name: material
  custom_dir: docs/theme
  font: false
  icon:
    logo: material/dice-multiple
  features:
    - content.code.copy
    - navigation.footer
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }

extra:
  alternate: true # Shows docs/theme/partials/alternate.html, the language switch.
extra_css: [styles/site.css]
extra_javascript: [scripts/places.js]

nav:
  - Home: index.md
  - Play: play.md
  - Rules: [] # The hooks fill these three, and add to API.
  - Catalogue: []
  - Français: []
  - Manual:
      - first-game.md
      - Import it:
          - model.md
          - saves.md
          - bots.md
          - analysis.md
          - simulation.md
          - learning.md
          - testing.md
      - Build a frontend:
          - frontends.md
          - display.md
          - Pictures and printing: pictures.md
          - languages.md
          - Web table: web-table.md
      - Play your own box:
          - packs.md
          - effects.md
      - Look it up:
          - reference.md
          - position-codes.md
          - pack-format.md
          - card-words.md
          - save-format.md
      - About the engine:
          - performance.md
          - balance.md
          - architecture.md
  - API:
      - api/index.md

hooks: [docs/hooks/api.py, docs/hooks/rules.py, docs/hooks/play.py, docs/hooks/search.py]
exclude_docs: |
  /hooks/
  /theme/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true

plugins:
  - search # docs/hooks/search.py does the ranking.
  - autorefs
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            extensions: [docs/hooks/classes.py]
            filters: ["!^_"]
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true
