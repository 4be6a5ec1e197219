name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  workflow_call:
    inputs:
      script:
        description: A script in .ci
        type: string
        required: true

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The script installs Debian's packages, as root.
    container: node:20-bookworm
    timeout-minutes: ${{ inputs.script == 'scheduled' && 120 || 45 }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read a checkout that the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
          post-cleanup: none
      - run: .ci/"$SCRIPT"
        env:
          SCRIPT: ${{ inputs.script || 'run' }}
