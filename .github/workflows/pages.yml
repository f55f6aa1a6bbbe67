name: Demo

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run test:browser
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/web/dist
      - id: deploy
        uses: actions/deploy-pages@v4
