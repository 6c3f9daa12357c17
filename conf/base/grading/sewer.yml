title: EN 13508-2 fissures, with suggested PACP and EN 13508-2 codes
note: Codes are suggestions for a trained inspector. A client may set other widths than 0.5 and 5 mm.
width: p95
not_for: [bar, joint, root, seal, marking]  # thin things that are no cracks
cases:
  default:
    - {up_to_mm: 0.5, grade: surface crack, letter: A}
    - {up_to_mm: 5, grade: crack, letter: B}
    - {grade: open fracture, letter: C}
# The first row with a word that is in the class's name. A ? is the letter of the width, if known.
codes:
  - {words: [fracture], pattern: longitudinal, pacp: FL, en13508: 'BAB ? A'}
  - {words: [fracture], pattern: transverse, pacp: FC, en13508: 'BAB ? B'}
  - {words: [fracture], pattern: alligator, pacp: FM, en13508: 'BAB ? C'}
  - {words: [fracture], pattern: diagonal, pacp: FS, en13508: 'BAB ? D'}
  - {words: [crack, fissure], pattern: longitudinal, pacp: CL, en13508: 'BAB ? A'}
  - {words: [crack, fissure], pattern: transverse, pacp: CC, en13508: 'BAB ? B'}
  - {words: [crack, fissure], pattern: alligator, pacp: CM, en13508: 'BAB ? C'}
  - {words: [crack, fissure], pattern: diagonal, pacp: CS, en13508: 'BAB ? D'}
  - {words: [fracture], pacp: F, en13508: BAB}
  - {words: [crack, fissure], pacp: C, en13508: BAB}
  - {words: [broken, break, collapse], pacp: B, en13508: BAC}
  - {words: [hole], pacp: H, en13508: BAC}
  - {words: [deform], en13508: BAA}
  - {words: [spall, corrosion, surface damage, exposed], en13508: BAF}
  - {words: [gasket, seal], en13508: BAI}
  - {words: [offset], pacp: JO, en13508: BAJ}
  - {words: [separated, open joint], pacp: JS, en13508: BAJ}
  - {words: [displaced, joint problem], pacp: J, en13508: BAJ}
  - {words: [root], pacp: R, en13508: BBA}
  - {words: [encrust, attached, grease], pacp: DA, en13508: BBB}
  - {words: [deposit, sediment, debris], pacp: DS, en13508: BBC}
  - {words: [obstacle, obstruction], pacp: OB, en13508: BBE}
  - {words: [infiltration, leak], pacp: I, en13508: BBF}
  - {words: [intruding], en13508: BAG}
  - {words: [connection, lateral], en13508: BCA}
