name: The Museum of Perfect Days
type: adventure
icon: greek-temple amber
description: The afternoons have gone missing, and so has a friend. The knights plan a burglary.
system:
  episode: 4
  cast:
    - foes/polar-bear-porter
    - foes/walking-showcase
    - foes/icicle-imp
    - foes/glacier-guard
    - foes/snowy-owl-physician
    - foes/the-curator
    - foes/sir-black-ice
    - foes/rime-wolf
