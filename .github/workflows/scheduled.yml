name: Scheduled

on:
  schedule:
    - cron: "43 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  slow:
    uses: ./.github/workflows/ci.yml
    with:
      script: scheduled
