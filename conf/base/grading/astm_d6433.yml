title: ASTM D6433, severity of unsealed cracks
note: By width only. Sealant, nearby cracking and faulting also change severity, and a severity is not a PCI.
width: median
not_for: [bar, joint, root, seal, marking]  # thin things that are no cracks
cases:
  asphalt:
    - {up_to_mm: 10, grade: low}
    - {up_to_mm: 75, grade: medium}
    - {grade: high}
  concrete_corner_break:
    - {up_to_mm: 13, grade: low}
    - {up_to_mm: 50, grade: medium}
    - {grade: high}
