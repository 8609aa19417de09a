name: Snowman Footman
type: winterFoe
icon: snowman frost orange
description: >-
  Built by children, enlisted overnight, and very proud of the bucket. It apologises for the broom.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: >-
    March up to a knight and swing the broom. It has no powers and no reach, so it must spend its move to get close.
  rank: minion
  drive: 3
  heart: 1
  hp: { max: 2 }
