import { Ajv } from 'ajv';
import schema from '../schema.json';

const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

/** Where a value, once it has been through JSON, departs from the published schema. */
export const schemaErrors = (value: unknown) => (validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors);
