name: lsq-playground-actionlint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7
