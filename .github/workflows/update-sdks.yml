name: Update SDKs

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      providers: ${{ steps.list.outputs.providers }}
    steps:
      - uses: actions/checkout@v5
      - id: list
        run: |
          providers=$(jq -sc 'map(.nx | select(.tags // [] | index("provider")) | .name)' packages/*/package.json)
          echo "providers=$providers" >> "$GITHUB_OUTPUT"

  update:
    needs: list
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: write
      pull-requests: write
    strategy:
      fail-fast: false
      matrix:
        provider: ${{ fromJSON(needs.list.outputs.providers) }}
    env:
      PROVIDER: ${{ matrix.provider }}
      BRANCH: update-sdk/${{ matrix.provider }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npm run update-sdk -- "$PROVIDER"
      - name: Open a pull request
        id: pull-request
        uses: peter-evans/create-pull-request@v7
        with:
          branch: ${{ env.BRANCH }}
          title: "feat(${{ matrix.provider }}): follow the latest SDK"
          commit-message: "feat(${{ matrix.provider }}): follow the latest SDK"
          body: The release notes are in `.nx/version-plans/`. Read what was removed or is newly required.
      # A pull request that a workflow opens starts no other workflow.
      - name: Run CI on it
        if: contains(fromJSON('["created", "updated"]'), steps.pull-request.outputs.pull-request-operation)
        run: gh workflow run ci.yml --ref "$BRANCH"
        env:
          GH_TOKEN: ${{ github.token }}
