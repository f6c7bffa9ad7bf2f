# yaml-language-server: $schema=ruleset.schema.json
id: isle
name: 18Isle
extends: 1830
include: [isle-map.yaml, isle-companies.yaml]
source: The rules18xx tutorial
summary: Four railways on a small island, in about an hour.

options: {replace: true}
players: {min: 2, max: 4}
bank_size: 4000
starting_cash: {replace: true, 2: 600, 3: 450, 4: 400}
certificate_limit: {replace: true, 2: 16, 3: 12, 4: 9}
float_percent: 50
privates_close: 4

market:
  replace: true
  rows:
    - [60, 70, 80, 90, 100, 115, 130, 150, 175, 200]
    - [50, 60, 70, 80, 90, 100, 115, 130]
    - [40, 50, 60, 70, 80, 90]
    - [30, 40, 50, 60]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3]]  # row, first column, last column

trains:
  replace: true
  2: {price: 80, count: 4, rusts_on: 4}
  3: {price: 180, count: 3, rusts_on: 5}
  4: {price: 300, count: 2}
  5: {price: 450, count: unlimited}

phases:
  replace: true
  2: {train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
  3: {starts_on: 3, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  4: {starts_on: 4, train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
