# A Datasworn 0.1.0 package of our own, written as its source files are: with no ids.
_id: reach
datasworn_version: 0.1.0
type: expansion
title: The Reach
authors: [{ name: The tracker's tests }]
license: https://creativecommons.org/licenses/by/4.0
moves:
  road:
    name: Road Moves
    contents:
      ford:
        name: Ford the River
        roll_type: action_roll
        trigger:
          text: When you wade in...
          conditions:
            - { method: player_choice, text: At a run, roll_options: [{ using: stat, stat: edge }] }
            - { method: player_choice, text: Braced, roll_options: [{ using: stat, stat: iron }] }
        text: __When you wade in__, roll +edge or +iron. Or [Count the Cost](datasworn:move:reach/road/cost).
        outcomes:
          strong_hit: { text: "On a __strong hit__, you are over. Take +1 momentum." }
          weak_hit: { text: "On a __weak hit__, choose one.\n\n  * Wet packs: -1 supply\n  * Turn back" }
          miss: { text: "On a __miss__, [Count the Cost](datasworn:move:reach/road/cost)." }
      shiver:
        name: Shiver
        roll_type: action_roll
        trigger:
          conditions:
            - method: highest
              roll_options: [{ using: stat, stat: iron }, { using: condition_meter, condition_meter: health }]
      haggle:
        name: Haggle
        roll_type: action_roll
        trigger:
          conditions:
            - roll_options: [{ using: custom, label: village, value: 1 }, { using: custom, label: town, value: 3 }]
      tend:
        name: Tend a Beast
        roll_type: action_roll
        trigger:
          conditions:
            - roll_options: [{ using: asset_control, control: health, assets: ["asset:*/beast/*"] }]
      arrive:
        name: Come Home
        roll_type: progress_roll
        tracks: { category: Expedition }
        outcomes:
          strong_hit: { text: The lamp is lit. }
          weak_hit: { text: The door is barred. }
          miss: { text: The house is gone. }
      retire:
        name: Hang Up Your Boots
        roll_type: special_track
        trigger:
          conditions: [{ roll_options: [{ using: bonds_legacy }] }]
      cost:
        name: Count the Cost
        roll_type: no_roll
        text: "Roll below.\n\n{{table>move.oracle_rollable:reach/road/cost.toll}}"
        oracles:
          toll:
            name: Toll
            dice: 1d2
            rows: [{ roll: { min: 1, max: 1 }, text: A boot }, { roll: { min: 2, max: 2 }, text: A day }]
assets:
  beast:
    name: Beast Assets
    contents:
      otter:
        name: Otter
        category: Beast
        options: { name: { label: name, field_type: text, value: null } }
        controls:
          health:
            label: health
            field_type: condition_meter
            max: 2
            value: 2
            controls: { asleep: { label: asleep, field_type: checkbox, disables_asset: true } }
        abilities:
          - enabled: true
            text: Your otter finds fish.
            moves:
              fish:
                name: Go Fishing
                roll_type: action_roll
                trigger: { conditions: [{ roll_options: [{ using: stat, stat: wits }] }] }
          - text: When you [Ford the River](datasworn:move:reach/road/ford), you may roll +its health.
            enhance_moves:
              - enhances: ["move:*/road/ford"]
                trigger: { conditions: [{ text: Towed, roll_options: [{ using: asset_control, control: health }] }] }
          - text: It grows.
            enhance_asset: { controls: { health: { field_type: condition_meter, max: 4 } } }
  boat:
    name: Boat Assets
    contents:
      punt:
        name: Punt
        shared: true
        controls: { leaking: { label: leaking, field_type: checkbox, is_impact: true } }
        abilities: [{ enabled: true, text: It floats. }]
