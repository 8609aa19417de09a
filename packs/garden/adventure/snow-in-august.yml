name: Snow in August
type: adventure
icon: sunflower summer
description: On the night of the summer festival, the first snowflake falls on Daikoku.
system:
  episode: 1
  heroes:
    - knights/hinata-aozora
    - knights/sumire-kagami
    - knights/botan-kurogane
    - knights/maren-lindqvist
  cast:
    - foes/flurry
    - foes/snowman-footman
    - foes/icicle-imp
    - foes/rime-wolf
    - foes/the-mirror-margravine
    
