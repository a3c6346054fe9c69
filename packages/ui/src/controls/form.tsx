import type { ComponentProps, KeyboardEvent, SyntheticEvent } from 'react';

/**
 * A sandboxed frame without `allow-forms` never fires `submit`. It still clicks the submit button, on Enter
 * too, so that click is what counts. Ctrl+Enter or Cmd+Enter submits from any field. Nothing does while the button is disabled.
 */
export function Form({
  onSubmit,
  ...props
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => void }) {
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!event.currentTarget.querySelector('button[type=submit]:disabled')) onSubmit();
  }
  function onClick(event: SyntheticEvent) {
    const button = event.target instanceof Element && event.target.closest('button');
    if (button && button.type === 'submit' && button.form === event.currentTarget) submit(event);
  }
  function submitOnCtrlEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    submit(event);
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- for its fields
    <form noValidate {...props} onSubmit={submit} onClickCapture={onClick} onKeyDown={submitOnCtrlEnter} />
  );
}
