name: With three players the fifth corporation to start is the last
ruleset: "18losangeles-2"
given:
  round: {kind: stock, to_act: A}
  players:
    A: {}
    B: {shares: {ELA: 20, LA: 20, LAIR: 20, SF: 20}}
    C: {}
  corporations: {ELA: {par: 70}, LA: {par: 70}, LAIR: {par: 70}, SF: {par: 70}}
when:
  - {action: par, corporation: SP, price: 70}
then: {corporations: {UP: {closed: true}, PER: {closed: true}}}
---
name: The fourth leaves the others in the game
ruleset: "18losangeles-2"
given:
  round: {kind: stock, to_act: A}
  players:
    A: {}
    B: {shares: {ELA: 20, LA: 20, LAIR: 20}}
    C: {}
  corporations: {ELA: {par: 70}, LA: {par: 70}, LAIR: {par: 70}}
when:
  - {action: par, corporation: SP, price: 70}
then: {corporations: {UP: {closed: false}}}
---
name: If all pass in the draft the rest close, and the poorest opens the stock round
ruleset: "18losangeles-2"
given: {players: {A: {}, B: {}, C: {}}}
when:
  - {action: pass}
  - {action: pick, private: OCR}
  - {action: pass}
  - {action: pass}
  - {action: pass}
then:
  corporations: {GT: {closed: true}, OCR: {cash: 40, president: B}}
  round: {kind: stock, to_act: B}
---
name: Paving turns an unbuilt city into plain track, free
ruleset: "18losangeles-2"
given:
  phase: I
  round: {kind: operating, to_act: UP, step: track_and_station}
  players: {A: {cash: 0, shares: {UP: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    UP: {par: 70, cash: 200, trains: ["2"], privates: [LAP]}
when:
  - {action: lay_tile, private: LAP, hex: D11, tile: "9", rotation: 0}
then: {hexes: {D11: {tile: "9"}}, corporations: {UP: {cash: 200}}}
---
name: Redondo Junction gives a free station with no track to it
ruleset: "18losangeles-2"
given:
  phase: I
  round: {kind: operating, to_act: UP, step: track_and_station}
  players: {A: {cash: 0, shares: {UP: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    UP: {par: 70, cash: 200, trains: ["2"], privates: [RJ]}
when:
  - {action: place_station, private: RJ, hex: D13}
then: {corporations: {UP: {cash: 200, stations: [B11, D13]}}}
---
name: The dump is nobody's station
ruleset: "18losangeles-2"
given:
  phase: I
  round: {kind: operating, to_act: UP, step: track_and_station}
  players: {A: {cash: 0, shares: {UP: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    UP: {par: 70, cash: 200, trains: ["2"], privates: [APD]}
when:
  - {action: place_station, private: APD, hex: D13}
then: {corporations: {UP: {cash: 200, stations: [B11], markers: [D13]}}}
---
name: Chino Hills takes 20 off Walnut's mountain
ruleset: "18losangeles-2"
given:
  phase: I
  round: {kind: operating, to_act: ELA, step: track_and_station}
  players: {A: {cash: 0, shares: {ELA: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    ELA: {par: 70, cash: 200, privates: [CHE2]}
when:
  - {action: lay_tile, hex: C12, tile: "57", rotation: 1}
then: {corporations: {ELA: {cash: 180}}}
---
name: Without it the mountain costs 40
ruleset: "18losangeles-2"
given:
  phase: I
  round: {kind: operating, to_act: ELA, step: track_and_station}
  players: {A: {cash: 0, shares: {ELA: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    ELA: {par: 70, cash: 200}
when:
  - {action: lay_tile, hex: C12, tile: "57", rotation: 1}
then: {corporations: {ELA: {cash: 160}}}
---
name: The title's marker costs nothing, and is not the company's station
ruleset: "18losangeles-2+la-title"
given:
  phase: I
  round: {kind: operating, to_act: UP, step: track_and_station}
  players: {A: {cash: 0, shares: {UP: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    UP: {par: 70, cash: 200, trains: ["2"], privates: [LAT]}
when:
  - {action: place_station, private: LAT, hex: D13}
then: {corporations: {UP: {cash: 200, stations: [B11]}}}
---
name: Dewey, Cheatham, and Howe is only for a full city
ruleset: "18losangeles-2+dch"
given:
  phase: I
  round: {kind: operating, to_act: UP, step: track_and_station}
  players: {A: {cash: 0, shares: {UP: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations:
    UP: {par: 70, cash: 200, trains: ["2"], privates: [DC&H]}
when:
  - {action: place_station, private: DC&H, hex: D13}
then: {refused: privates}
