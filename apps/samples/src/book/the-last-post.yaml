# The bundled story. It uses every mechanic of the format, so borrow from it freely.
title: The Last Post to Nether Sallow
objective: Deliver the letter, and bring the whole affair to a happy end before the tide returns.
start: office
defeat: lost_in_the_post

characteristics: { STR: 50, CON: 50, DEX: 50, INT: 50, POW: 50 }
skills: { Athletics: 40, Fighting: 35, Mudcraft: 25, Persuade: 40, Stealth: 30 }
luck: 50
magic_points: 1
equipment: [letter]
flags: [sealed]

counters:
  minutes: { start: 70, min: 0, max: 70 }

occupations:
  Carrier:
    characteristics: { STR: 65, CON: 60 }
    skills: { Athletics: 65, Fighting: 55 }
    equipment: [brass badge]
  Mudlark:
    characteristics: { DEX: 65 }
    skills: { Mudcraft: 70, Stealth: 60 }
    luck: { base: 60, d10: 1 }
  Curate:
    characteristics: { STR: 40, INT: 70, POW: 65 }
    skills: { Persuade: 65 }
    magic_points: 2

pages:
  # The shore

  office:
    text:
      - >-
        The letter turned up on Tuesday, behind a radiator in the Dead Letter Office. It is
        correctly stamped and plainly addressed: Miss Ida Marrable, The Belfry, Nether Sallow.
      - >-
        Nether Sallow has been under the sea for fifty-seven years. But once in nineteen the
        moon pulls hard enough to uncover it, and that is tonight, and the regulations say
        "wherever practicable."
      - The Superintendent looks over her spectacles at the only person who answered the notice.
    choices:
      - text: You are a letter carrier, with strong legs and a clean record
        set-occupation: Carrier
        goto: sea_wall
      - text: You are a mudlark, lucky and light on your feet
        set-occupation: Mudlark
        goto: sea_wall
      - text: You are a curate, good with words and used to the dead
        set-occupation: Curate
        goto: sea_wall

  sea_wall:
    text:
      - >-
        The sea has gone out like a guest who has been insulted. A mile off, across the shining
        mud, stand forty roofs and a church tower. In {minutes} minutes it will come back.
      - text: >-
          An old man sits on the wall in his best coat, with an unlit lantern beside him. He has
          been careful not to look at your bag.
        show_if: { not: met_tom }
      - text: The old man has gone back to watching the tower.
        show_if: met_tom
    choices:
      - text: Sit with the old man (10 minutes)
        id: sit_with_tom
        once: true
        goto: old_man
      - text: Take the causeway, which is long and mostly there (20 minutes)
        goto: causeway
      - text: Cut straight across the flats (10 minutes)
        goto: flats
      - text: The flap has come loose with age. Read the letter
        show_if: sealed
        goto: unsealed

  old_man:
    effects:
      - &ten_minutes { action: add_counter, counter: minutes, amount: -10 }
      - { action: set_flag, flag: met_tom }
    text:
      - >-
        "There was a system," he says. "A boy on the wall and a girl in the tower. If the water
        came over, he showed a light, and she rang the bell, and everybody walked up the hill.
        She wasn't to ring without the light. They were strict about that."
      - You ask what went wrong. He turns the lantern a little, so that the dent faces away.
      - '"It was a good system," he says.'
    choices:
      - text: Ask him, gently, for the lantern
        roll: Persuade
        bonus_dice: 1
        results:
          3:
            text: '"It''s filled," he says. "I fill it every night." He has to be helped to let go.'
            effects: [&lantern { action: add_inventory, item: lantern }]
            goto: sea_wall
          2:
            text: '"No," he says. "I might need it."'
            goto: sea_wall
      - text: Call him Tom, and tell him that you know
        show_if: { not: sealed }
        effects: [*lantern]
        goto: tom

  tom:
    effects: [{ action: restore_luck, amount: 5 }]
    text:
      - >-
        He is quiet for so long that a crab crosses the whole of the slipway. "I posted it the
        morning after," he says. "I knew there was nobody to take it. I think that's why I
        could."
      - He puts the lantern in your hand and folds your fingers around the handle.
    choices:
      - { text: Stand up, goto: sea_wall }

  unsealed:
    effects:
      - { action: clear_flag, flag: sealed }
      - { action: spend_luck, amount: 15 }
    text:
      - >-
        "Dear Ida. They are saying you slept. I have let them say it. I was not on the wall, I
        was at the dance at Upper Sallow, I only meant to stay for one. It was never you. Tom."
      - >-
        The flap will not stick down again. You have broken the first rule of the service, and
        you feel your luck notice.
    choices:
      - { text: Put it back in the bag, goto: sea_wall }

  # The crossing

  causeway:
    effects: [&twenty_minutes { action: add_counter, counter: minutes, amount: -20 }]
    text: >-
      The causeway wanders as the cows did who laid it out. Halfway over, a span has dropped into
      the creek, leaving nine feet of night air with a handrail on either side.
    choices:
      - text: Jump
        roll: Athletics
        results:
          5:
            {
              text: "It is the finest thing that you have ever done, and only a heron sees it.",
              goto: milestone,
            }
          3: { text: You land with a foot to spare., goto: milestone }
          2:
            text: You clear eight of them. The creek has steep sides.
            effects: [*ten_minutes]
            goto: milestone
      - text: Go hand over hand along the rail
        roll: DEX
        results:
          3: { text: The rail complains the whole way., goto: milestone }
          2:
            {
              text: "The rail lowers you, with great courtesy, into the creek.",
              effects: [*ten_minutes],
              goto: milestone,
            }

  flats:
    effects: [*ten_minutes]
    text: >-
      The mud ticks and whispers. Some of it is a floor and some of it is a throat, and by
      moonlight they are the same color.
    choices:
      - conditional_on: occupation
        paths:
          Mudlark:
            text: Walk where the worm casts are, as your mother taught you
            roll: Mudcraft
            bonus_dice: 1
            results: { 3: milestone, 2: sinking }
          default:
            text: Pick a line and trust it
            luck_roll: true
            results: { 3: milestone, 2: sinking }
      - text: Go around by the shingle (10 minutes more)
        effects: [*ten_minutes]
        goto: milestone

  sinking:
    text: >-
      The ground takes you to the thighs, without malice, like an aunt. You hold the bag over
      your head. The tide is {minutes} minutes away.
    choices:
      - text: Lie back and work yourself loose
        roll: Mudcraft
        results:
          3: { text: It lets go with a kiss., effects: [*ten_minutes], goto: milestone }
          2: { text: "You get out an inch at a time.", effects: [*twenty_minutes], goto: milestone }
      - text: Feel about for something solid
        luck_roll: true
        difficulty: hard
        results:
          3: { text: It is the roof of a bus., goto: milestone }
          2:
            {
              text: "There is nothing, a long way down.",
              effects: [*twenty_minutes],
              goto: milestone,
            }

  milestone:
    text:
      - >-
        NETHER SALLOW, says the stone. PLEASE DRIVE SLOWLY. A small saint stands in a niche on
        top, wearing a limpet.
      - >-
        Beyond her the street runs uphill between dripping houses. You had prepared yourself for
        darkness and ruin. You had not prepared yourself for the lamps to be lit.
    choices:
      - { text: Walk into the village, goto: square }

  # The village

  square:
    text:
      - text: >-
          Green light stands in the windows around the square. Somebody has swept the weed from
          their step. Nobody here was woken, that night, and so nobody has been told.
        show_if: &time_left { counter: minutes, at_least: 10 }
      - text: The church clock, which now runs backward, gives you {minutes} minutes.
        show_if: *time_left
      - text: Far out in the dark, something very wide has turned around.
        show_if: { counter: minutes, at_least: 10, at_most: 30 }
      - text: >-
          The church clock has reached nothing. One by one the lamps go out, and a thin sheet of
          water slides across the square, feeling for the doors.
        show_if: { counter: minutes, equals: 0 }
    choices:
      - {
          text: Try the Eel's Foot inn (10 minutes),
          id: inn,
          once: true,
          show_if: *time_left,
          goto: inn,
        }
      - text: Report to the post office (10 minutes)
        id: post_office
        once: true
        show_if: *time_left
        goto: post_office
      - { text: Go up to the church, goto: church_door }
      - text: Look in at the school, where they are chanting (10 minutes)
        id: school
        once: true
        show_if: *time_left
        goto: school
      - text: Find the Marrables' cottage (10 minutes)
        id: cottage
        once: true
        show_if: *time_left
        goto: cottage
      - text: Decide that it is not practicable, and go home
        show_if: *time_left
        goto: return_to_sender

  inn:
    effects: [*ten_minutes]
    text:
      - >-
        It has been ten minutes to closing time for fifty-seven years, and the regulars have run
        out of things to say. They turn to you with mild, pearly eyes.
      - >-
        "Church is locked," says the sexton. A shrimp leaves his beard and returns to it. The key
        lies by his elbow, next to the darts. "I'll play you for it. If you lose, you drink what
        we're drinking."
    choices:
      - conditional_on: occupation
        text: Claim the key by right of office
        paths:
          Carrier:
            text: Show your badge. It is an offense to obstruct the mail
            roll: Persuade
            bonus_dice: 1
            results: { 3: the_key, 2: the_round }
          Curate:
            text: Ask him, as clergy, when he last saw to the gutters
            roll: Persuade
            results: { 3: the_key, 2: the_round }
      - text: Play him at darts
        roll: DEX
        results: { 3: the_key, 2: the_round }
      - text: Admire the shrimp, and palm the key
        opposed_roll: Stealth
        opponent_skill: 20
        outcomes: { win: the_key, lose: the_round }

  the_key:
    effects: [{ action: add_inventory, item: church key }]
    text: >-
      The key is as long as your forearm and furred with rust. "If you see that Marrable girl,"
      the sexton calls after you, "tell her it's been a lovely quiet night." The whole room
      agrees. It is the worst thing that you have ever heard.
    choices:
      - { text: Back to the square, goto: square }

  the_round:
    effects:
      - &hurt { action: take_damage, amount: 1 }
      - { action: apply_penalty, skill: Persuade, duration: 1 }
    text: >-
      "Bad luck," says the sexton, and slides a pint across. It is the North Sea. They watch
      kindly until you have finished it, and it will be a while before your voice is any use.
    choices:
      - { text: Find the door, goto: square }

  post_office:
    effects: [*ten_minutes]
    text:
      - >-
        Mrs. Gotobed examines the postmark through a lens of sea glass. "Late," she says. "Well,
        it can't be left here, it's to be signed for. And she'll want to answer. They always say
        they won't."
      - text: Her thumb stops on the loose flap. She says nothing, for some time.
        show_if: { not: sealed }
      - >-
        Behind her a kettle is somehow boiling. "I could do with an assistant," she remarks.
        "It's steady work."
    choices:
      - text: Ask for a reply-paid envelope
        roll: Persuade
        results:
          3:
            text: She counts one out, twice.
            effects: [&envelope { action: add_inventory, item: reply envelope }]
            goto: square
          2:
            {
              text: '"Those are for customers," she says, and the shutter comes down.',
              goto: square,
            }
      - { text: Stay for tea (10 minutes), goto: tea }

  tea:
    effects:
      - *ten_minutes
      - *envelope
      - { action: heal_damage, amount: 1 }
    text:
      - >-
        It is real tea, from a tin that has kept its seal, and it goes through you like a brass
        band. She slips a reply-paid envelope under the saucer.
      - >-
        "I know, you know," she says. "About the water. One can't sort the mail and not notice.
        But it isn't my place. It would have to be the bell."
    choices:
      - { text: Thank her and go, goto: square }
      - { text: Ask about the job, goto: steady_work }

  school:
    effects: [*ten_minutes]
    text:
      - >-
        Eleven children in nightshirts are chanting the tide tables, and Miss Orrery is beating
        time with a razor shell. They have got a good deal further than the Admiralty has.
      - >-
        "A visitor," she says. "Perhaps the visitor can tell us what comes between the ebb and
        the flood."
    choices:
      - text: Work it out from the blackboard
        roll: INT
        results: &examination
          3: slack_water
          2:
            {
              text: '"Anyone?" says Miss Orrery. Eleven hands go up. You see yourself out.',
              goto: square,
            }
      - text: Read it off the smallest child's slate
        roll: Stealth
        results: *examination

  slack_water:
    effects: [{ action: gain_skill, skill: Slackwater, spell: true }]
    text: >-
      You say it. It is less a word than the place where one would go, and every drip in the room
      stops in the air to listen. "Slackwater," says Miss Orrery. "It will hold a tide, or anything
      that lives in one. Not for long, and not if you mumble."
    choices:
      - { text: Back to the square, goto: square }

  cottage:
    effects:
      - *ten_minutes
      - { action: set_flag, flag: found_shoes }
    text:
      - >-
        Two beds, two cups, two pegs. On one peg hangs a boy's oilskin, which he would have
        needed on the wall.
      - >-
        The blacking is out on the table, with a note under the tin. "Tom, I have done your good
        shoes. I am not supposed to know why. Have one dance for me, it's a flat calm and nothing
        ever happens. I."
    choices:
      - { text: Close the door softly, goto: square }

  # The church

  church_door:
    text:
      - >-
        The door is oak, and the sea has only made it harder. High above, in the belfry, someone
        is standing very still and looking toward the land. You have {minutes} minutes.
      - Beside the porch, steps go down to the crypt. Something has worn them smooth, and not with feet.
    choices:
      - text: Unlock the door
        requires: { item: church key }
        refusal_text: The sexton has the key, and the sexton is at the inn.
        effects: [{ action: remove_inventory, item: church key }]
        goto: nave
      - { text: Go down through the crypt (10 minutes), goto: crypt }
      - text: Search the barge that is lodged among the graves (10 minutes)
        show_if: { not: { item: church key } }
        goto: barge
      - text: Climb the outside of the tower
        roll: Athletics
        difficulty: hard
        results:
          3: { text: The barnacles are as good as a ladder., goto: belfry }
          2:
            text: A gargoyle comes away in your hand, and you land together.
            effects: [*ten_minutes, { action: take_damage, amount: 2 }]

  barge:
    effects:
      - *ten_minutes
      - { action: add_inventory, item: boathook, category: weapons }
    text: >-
      She was the Patience, out of Lynn, with a cargo of umbrellas. They have opened in the hold
      over the years, hundreds of them, like something that grows in a cellar. You take the
      boathook from its clips.
    choices:
      - text: Lever the church door with it
        roll: STR
        results:
          3: { text: "The lock holds, but the hinges resign.", goto: nave }
          2:
            {
              text: "The door has outlasted better than you. It will have to be the crypt.",
              goto: crypt,
            }
      - { text: Take it down to the crypt (10 minutes), goto: crypt }

  crypt:
    effects: [*ten_minutes]
    text: >-
      You wade in up to the waist. The far stair is twenty feet off, and coiled around the pillar
      between is a conger eel as thick as a font. It came in through a grating when it was small.
      It has had the run of the gentry ever since.
    choices:
      - text: Edge along the wall
        roll: Stealth
        results: { 3: nave, 2: conger }
      - text: Say Miss Orrery's word
        show_if: { spell: Slackwater }
        effects: [&cast { action: spend_magic, amount: 1 }]
        goto: stilled
      - text: Strike first
        effects: [{ action: apply_bonus, skill: Fighting, duration: 1 }]
        goto: conger

  conger:
    text:
      - It comes off the pillar like a rope off a capstan, and there is always more of it.
      - text: The water around you is darker than it was. You cannot take much more of this.
        show_if: { resource: damage, at_least: 2 }
    choices:
      - text: Meet it with the boathook
        show_if: { item: boathook }
        opposed_roll: Fighting
        opponent_skill: 40
        bonus_dice: 1
        outcomes: &bout
          win: { text: "It considers you, and withdraws into a baronet.", goto: nave }
          draw: { text: "You go around the pillar together, like a couple at a wedding." }
          lose: { text: Its teeth point backward., effects: [*hurt] }
      - text: Meet it with your hands
        show_if: { not: { item: boathook } }
        opposed_roll: Fighting
        opponent_skill: 40
        outcomes: *bout
      - text: Put your head down and plunge for the stair
        roll: DEX
        results:
          3: { text: It gets only a mouthful., effects: [*hurt], goto: nave }
          2:
            {
              text: It gets a good deal.,
              effects: [{ action: take_damage, amount: 2 }],
              goto: nave,
            }

  stilled:
    text: >-
      The ripples stand where they are. The eel hangs with its jaws ajar, wearing the look of one
      who has come into a room and forgotten why. You duck under it, holding your hat.
    choices:
      - { text: Climb the stair, goto: nave }

  nave:
    text: >-
      Anemones have taken the pews, each family in its usual place. The tower stair winds up out
      of the corner, and the bell rope hangs down the middle of it, perfectly taut. Somebody at
      the top has taken up the slack, and is ready.
    choices:
      - { text: Go up, goto: belfry }
      - text: Sit in a pew until your voice comes back (10 minutes)
        show_if: { resource: magic_points, equals: 0 }
        effects: [*ten_minutes, { action: restore_magic, amount: 1 }]
        goto: belfry

  belfry:
    text:
      - >-
        She is about seventeen. She has both hands on the rope and her eyes on the sea wall, and
        coral has grown over her shoes.
      - >-
        "I can't look round," says Ida Marrable. "I might miss the light. I did think I heard
        water, a while ago, but I'm not to ring without the light. Is it something for me? You'll
        have to read it out."
    choices:
      - text: Read it to her as it is written
        effects: [&deliver { action: remove_inventory, item: letter }]
        goto: reading
      - text: Glance down the page, and read her something kinder
        effects: [*deliver]
        goto: white_lie

  reading:
    text:
      - >-
        "Dear Ida," you read. "They are saying you slept. I have let them say it. I was not on
        the wall, I was at the dance." It is not long. It was never you, it ends. Tom.
      - >-
        "Oh," she says. And then, working it out: "Then it did come. And I heard it, and I stood
        here being good."
      - text: The water is already in the nave. You can hear it trying the stairs.
        show_if: { counter: minutes, equals: 0 }
      - text: You have {minutes} minutes, and a mile to go.
        show_if: *time_left
    choices:
      - text: Light Tom's lantern, and hold it where she can see
        show_if: { item: lantern }
        roll: DEX
        bonus_dice: 1
        results:
          3: the_light
          2:
            text: The matches are damp. It is ten minutes before one of them takes.
            effects: [*ten_minutes]
            goto: the_light
      - text: Tell her that she can ring without the light
        show_if: { not: { item: lantern } }
        roll: Persuade
        difficulty: hard
        results:
          3: { text: '"Yes," she says slowly. "I could have, couldn''t I?"', goto: the_rope }
          2:
            {
              text: '"I''m not to," she whispers. "I''m not to."',
              goto: the_flood,
              effects: [*ten_minutes],
            }
      - text: Remind her who blacked his shoes, and ask if there is any reply (10 minutes)
        show_if: found_shoes
        requires: { item: reply envelope }
        refusal_text: &no_envelope You have nothing to carry one in. The post office had envelopes.
        goto: the_reply
      - text: Ask if there is any reply (10 minutes)
        show_if: { not: found_shoes }
        requires: { item: reply envelope }
        refusal_text: *no_envelope
        roll: Persuade
        difficulty: hard
        results:
          3: the_reply
          2:
            {
              text: 'She thinks for a long time. "No," she says.',
              effects: [*ten_minutes],
              goto: the_flood,
            }
      - { text: Get her signature and run, goto: the_flood }

  the_light:
    effects:
      - { action: set_characteristic, characteristic: STR, value: 70, condition: full_health }
    text: >-
      It is a small, yellow, ordinary flame, with a dent in its shadow. You lean out and hold it
      between her and the shore. Her face, which has been ready for fifty-seven years, does not
      change at all. "There he is," she says, and you feel that you could lift the tower.
    choices:
      - { text: Take hold of the rope with her, goto: the_rope }

  the_rope:
    text:
      - >-
        She pulls, and nothing happens. The bell is a ton of bronze under a ton of mussels, and
        the wheel has rusted to the frame.
      - text: They will need time to walk to the shore, and there are {minutes} minutes.
        show_if: *time_left
      - text: It is too late for anyone to walk anywhere. The sea is in the street.
        show_if: { counter: minutes, equals: 0 }
    choices:
      - text: Haul
        requires: *time_left
        refusal_text: It would only wake them under water.
        roll: STR
        penalty_dice: 1
        results:
          3: the_bell
          2:
            {
              text: "Rust sifts down. You get your breath, and it takes ten minutes.",
              effects: [*ten_minutes],
            }
          1: { text: Something gives. It is your shoulder., effects: [*ten_minutes, *hurt] }
      - text: Lean out and say Miss Orrery's word to the whole sea
        show_if: { all: [{ spell: Slackwater }, { counter: minutes, at_most: 10 }] }
        effects: [*cast]
        roll: Slackwater
        results:
          3:
            text: The sea stops, with one foot in the air, and takes a step back.
            effects: [{ action: set_counter, counter: minutes, value: 30 }]
          2: { text: You mumble. }
      - { text: Tell her that you are sorry and run, goto: the_flood }

  the_bell:
    text:
      - >-
        The wheel screams, the mussels go off like a dropped tray, and the bell of Nether Sallow
        turns its mouth to the sky and says what it has been meaning to say.
      - >-
        Below you a door opens. Then all of them. Nobody runs; they have practiced this. They come
        out with blankets and clocks and children, and the sexton counts them into the street.
    choices:
      - { text: Break the coral from her shoes and follow them, goto: ashore }

  the_reply:
    effects:
      - *ten_minutes
      - { action: remove_inventory, item: reply envelope }
      - { action: add_inventory, item: Ida's reply }
    text: >-
      She takes one hand off the rope. She looks at it. Then she turns around, and you lend her
      your pencil and your back to lean on. It is only a line or two, but she is out of practice,
      and she wants to get the spelling right.
    choices:
      - { text: Run, goto: the_flood }

  # The way back

  the_flood:
    text:
      - text: >-
          From the churchyard you can see it, a white line ruled across the bottom of the sky. You
          have {minutes} minutes.
        show_if: *time_left
      - text: >-
          There is no churchyard. The sea is going by the porch at the pace of a trotting horse,
          with the inn sign on its back. The post office lamp still shines, a little way down.
        show_if: { counter: minutes, equals: 0 }
    choices:
      - text: Take the causeway at a steady trot
        requires: { counter: minutes, at_least: 20 }
        refusal_text: The causeway takes twenty minutes.
        goto: landfall
      - text: Kick off your boots and sprint, cockles or no cockles
        show_if: { all: [*time_left, { skill: Athletics, at_most: 50 }] }
        effects: [{ action: set_skill, skill: Athletics, value: 65 }, *hurt]
        roll: Athletics
        results: &sprint
          3: { text: The first wave gets nothing but your footprints., goto: landfall }
          2: { text: You are two hundred yards short when it takes your legs., goto: swimming }
      - text: Sprint across the flats
        show_if: *time_left
        roll: Athletics
        results: *sprint
      - text: Say Miss Orrery's word, and walk
        show_if: { spell: Slackwater }
        effects: [*cast]
        roll: Slackwater
        results:
          3: { text: "The sea stands on either hand, like staff.", goto: landfall }
          2: { text: The wind takes it out of your mouth. }
      - text: Swim for it
        show_if: { counter: minutes, equals: 0 }
        effects: [*hurt]
        goto: swimming
      - text: Knock at the post office
        show_if: { counter: minutes, equals: 0 }
        goto: steady_work

  swimming:
    text: >-
      The cold is so complete that it feels like a noise. You take the strap of the bag in your
      teeth. Now and then, from the top of a wave, you see the wall.
    choices:
      - text: Keep swimming
        roll: CON
        penalty_dice: 1
        results:
          3: { text: Your knee strikes a step., goto: landfall }
          2: { text: The wall is no nearer., effects: [*hurt] }
      - text: Stop fighting, and let the flood carry you in
        id: drift
        once: true
        roll: POW
        results:
          3: { text: It was going that way in any case., goto: landfall }
          2:
            {
              text: It carries you by way of the bottom.,
              effects: [{ action: take_damage, amount: 2 }],
            }

  landfall:
    text:
      - >-
        You lie on top of the sea wall and drain. Behind you the roofs go under one at a time, and
        then the tower, and then there is only a fine night.
      - The old man is still there. He does not ask. He has had a great deal of practice.
      - text: You know his name, of course. You have known it for about an hour.
        show_if: { any: [found_shoes, { not: sealed }] }
    choices:
      - text: '"Mr. Thomas Marrable? Letter for you."'
        show_if: { item: Ida's reply }
        goto: reply_paid
      - { text: Go and make your report, goto: signed_for }

  # Endings

  ashore:
    win: true
    text:
      - >-
        Two hundred and six people walk across the flats ahead of the tide, and leave one set of
        footprints, which is yours. At the top of the wall each of them says good evening to the
        old man, and goes on up the hill, and somewhere about the second stile is not there.
      - >-
        Ida comes last. She looks him up and down: the stick, the white hair, the good shoes.
        "You took your time," she says, and offers her arm. Faintly, from Upper Sallow, where the
        hall was pulled down years ago, comes the sound of a band tuning up.
      - You fold his coat and leave it on the wall. In the book you write "Delivered."

  reply_paid:
    win: true
    text:
      - He reads it twice, and then holds it out, because his eyes have let him down.
      - >-
        "Dear Tom. I knew where you were, I did your shoes. I could have rung and you could have
        stayed, so that is half each, and I am not carrying yours as well. Put that lamp away.
        Was it a good dance? Your loving Ida."
      - >-
        "It was," he says. "God forgive me, it was lovely." He has never been able to tell anyone.
        He tells you, tune by tune, until the sun comes up. Then he asks when the next collection
        is, and you say nineteen years, and he says that he had better look after himself.

  signed_for:
    text:
      - >-
        The Superintendent blots the signature, which will not dry, and closes the file. It is,
        she says, a credit to the service.
      - >-
        You suppose that it is. But on still nights you find yourself down at the wall, next to an
        old man, listening for a bell. She knows now. That is all that you changed.

  white_lie:
    text:
      - >-
        "Dear Ida," you read. "All quiet on the wall. Flat calm. You are doing very well. Tom."
      - >-
        "He never wrote that," she says, pleased. "He can't spell quiet." She settles her hands
        on the rope. The sea lets you go home without so much as wetting your cuffs, as one
        professional might oblige another, and she is out there now, doing very well.

  return_to_sender:
    text: >-
      You mark it GONE AWAY, which is true, and are back on the wall with dry knees. The old man
      looks at your bag at last, and sees the corner of the envelope, and nods as though he had
      been told the time. On Wednesday you put it back behind the radiator.

  steady_work:
    text: >-
      Mrs. Gotobed lifts the flap of the counter. There is a bad minute when the water reaches the
      ceiling, and after that it is much like any other job. You get the bottles, mostly. You
      would be surprised how many of them are correctly addressed.

  lost_in_the_post:
    text: >-
      The cold stops mattering, and then the dark does. Some weeks later your bag comes ashore at
      Cromer, and is forwarded to the Dead Letter Office, where it is put on top of a radiator to
      dry. After a while it slips down the back.
