import type { FieldErrors } from '@webgestor/contract';

export interface FieldProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

/** What a group of fields needs from its form. */
export interface FieldSource<Values> {
  values: Values;
  errors: FieldErrors;
  field: <Name extends keyof Values & string>(name: Name) => FieldProps<Values[Name]>;
  change: (values: Partial<Values>) => void;
}

export function fieldSource<Values>(
  values: Values,
  errors: FieldErrors,
  change: (values: Partial<Values>) => void,
): FieldSource<Values> {
  return {
    values,
    errors,
    change,
    field(name) {
      const onChange = (value: Values[typeof name]): void =>
        change(Object.assign<Partial<Values>, object>({}, { [name]: value }));
      return { value: values[name], error: errors[name], onChange };
    },
  };
}

/** The fields of an object inside a form's values. */
export function fieldsOf<Values, Name extends keyof Values & string>(
  { field, errors }: FieldSource<Values>,
  name: Name,
): FieldSource<NonNullable<Values[Name]>> {
  const { value, onChange } = field(name);
  const inner = { ...value } as NonNullable<Values[Name]>;
  const own = Object.entries(errors).filter(([path]) => path.startsWith(`${name}.`));
  return fieldSource(
    inner,
    Object.fromEntries(own.map(([path, message]) => [path.slice(name.length + 1), message])),
    (changed) => onChange({ ...inner, ...changed }),
  );
}

/** Lets a form's fields show a record that cannot be changed. */
export function readOnlyForm<Values>(values: Values): FieldSource<Values> & { attempts: number } {
  return { ...fieldSource(values, {}, () => undefined), attempts: 0 };
}
