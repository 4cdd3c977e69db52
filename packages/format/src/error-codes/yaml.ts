/** The errors of YAML. */
export const yamlErrorCodes = {
  'not-yaml': 'The file is a binary of some kind, and not YAML.',
  'yaml-encoding': 'The file is neither UTF-8 nor UTF-16.',
  'yaml-syntax': 'The text is not well-formed YAML.',
  'yaml-documents': 'The file holds several documents, and none was picked.',
  'yaml-macro': 'A macro has no value and no default.',
  'yaml-tag': 'The document is not tagged as a container.',
  'yaml-type': 'A value has the wrong type.',
  'yaml-unknown-key': 'A mapping has a key that does not belong there.',
  'yaml-missing-key': 'A mapping lacks a key that it needs.',
  'yaml-repeated-key': 'A key is given twice, or beside one that it excludes.',
  'part-offsets': 'The stated offsets do not fit the parts.',
  'part-overflow': "A part's content is larger than its stated size.",
  'table-size': 'A table has another size than its part needs.',
  'wrong-offset': 'A stated offset is not where the content lies.',
  'not-writable': "A value is stated that the part's version cannot hold.",
  'not-exact': 'The described content would not give the same bytes.',
};
