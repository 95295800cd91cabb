import type { ComponentProps } from 'react';

/** The props of a `form` element that is checked and sent by our own code. */
export function submitting(submit: () => void): Pick<ComponentProps<'form'>, 'noValidate' | 'onSubmit'> {
  return {
    noValidate: true,
    onSubmit(event) {
      event.preventDefault();
      // React passes an event up through a portal, to the form that opened this one.
      event.stopPropagation();
      submit();
    },
  };
}
