name: Picked Last
type: adventure
icon: whistle gold
description: Sports day has a new captain, and anyone who lets the team down stays on the bench for ever.
system:
  episode: 2
  cast:
    - monsters/dropped-baton
    - monsters/jeering-pom-pom
    - monsters/tug-of-war-rope
    - monsters/wobbling-egg
    - monsters/the-captain-of-everything
    - traps/sour-music-box
