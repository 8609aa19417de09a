name: Lost Property
type: adventure
icon: umbrella gold
description: Everything that the town has ever mislaid has found a king, and he has begun to collect children.
system:
  episode: 1
  heroes:
    - heroines/akari-dawnblade
    - heroines/mizuki-moonwell
    - heroines/nobuko-hearthward
    - heroines/suzume-quickpenny
  cast:
    - monsters/gloomling
    - monsters/clockwork-crow
    - monsters/odd-sock
    - monsters/stray-mitten
    - monsters/overpacked-suitcase
    - monsters/the-king-of-lost-property
    - traps/trapdoor-shadow
