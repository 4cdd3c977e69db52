/** The errors of any call. */
export const generalErrorCodes = {
  'bad-argument': 'A call was given a value of the wrong type.',
  'bad-json': 'A file of settings is not JSON, or has a key or a value that does not belong there.',
  limit: 'The input is past one of the limits.',
  'value-range': 'A value does not fit the field that must hold it.',
  'failed-check':
    'The result of an edit has errors, so nothing was written. The error is a `FindingsError`, which lists them.',
};
