# yaml-language-server: $schema=ruleset.schema.json
id: early-float
titles: [isle]
source: House rule
summary: Companies float at 30%, and keep only what their shares fetch.

float_percent: 30
capitalisation: incremental
