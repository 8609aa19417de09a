name: Tea with the Duchess
type: adventure
icon: teapot gold
description: The guests have all stopped hoping, and nobody may lift a finger until somebody is rude.
system:
  episode: 3
  cast:
    - monsters/clockwork-crow
    - monsters/inside-out-brolly
    - monsters/sugar-tong-footman
    - monsters/saved-seat
    - monsters/unanswered-message
    - monsters/tepid-teapot
    - monsters/gloomling
    - monsters/the-hollow-duchess
    - traps/name-on-the-blackboard
