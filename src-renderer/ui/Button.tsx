import type { ComponentProps, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'outline' | 'quiet' | 'bare';
}

/** A click leaves the focus where it was, so that Enter still confirms the label afterwards. */
export function Button({ look = 'outline', className = '', ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={look === 'bare' ? className : `button ${look} ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    />
  );
}
