import type { ComponentProps, SyntheticEvent } from 'react';

/**
 * A sandboxed frame without `allow-forms` never fires `submit`. It still clicks the submit button, on Enter
 * too, so that click is what counts.
 */
export function Form({
  onSubmit,
  ...props
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => void }) {
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onSubmit();
  }
  function onClick(event: SyntheticEvent) {
    const button = event.target instanceof Element && event.target.closest('button');
    if (button && button.type === 'submit' && button.form === event.currentTarget) submit(event);
  }
  return <form noValidate {...props} onSubmit={submit} onClickCapture={onClick} />;
}
