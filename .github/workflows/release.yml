name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    if: github.ref_name == github.event.repository.default_branch
    strategy:
      matrix:
        script: [run, scheduled]
    uses: ./.github/workflows/ci.yml
    with:
      script: ${{ matrix.script }}

  release:
    needs: ci
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          check-latest: true
      - run: npm ci --ignore-scripts
      # npm trades this job's OIDC token for one that can publish. That needs npm 11.5.1 or later.
      - name: Version, publish, and then push
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          npm run release -- --repository "git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
