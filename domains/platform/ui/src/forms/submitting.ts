import type { ComponentProps } from 'react';
import { checkFinished } from './unfinished.ts';

/** The props of a `form` element that is checked and sent by our own code, once nothing in it is unfinished. */
export function submitting(submit: () => void): Pick<ComponentProps<'form'>, 'noValidate' | 'onSubmit'> {
  return {
    noValidate: true,
    onSubmit(event) {
      event.preventDefault();
      // React passes an event up through a portal, to the form that opened this one.
      event.stopPropagation();
      if (checkFinished(event.currentTarget)) submit();
    },
  };
}
