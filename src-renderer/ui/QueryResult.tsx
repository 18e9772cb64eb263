import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Input, OperationName, Output } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { ErrorMessage } from './ErrorMessage.tsx';

interface Props<Value> {
  query: UseQueryResult<Value>;
  children: (value: Value) => ReactNode;
}

export function QueryResult<Value>({ query, children }: Props<Value>): ReactNode {
  if (query.error) return <ErrorMessage>{query.error}</ErrorMessage>;
  if (query.data !== undefined) return children(query.data);
  return (
    <p className="waiting" aria-busy>
      {say`Working it out…`}
    </p>
  );
}

interface OperationProps<Name extends OperationName> extends Pick<Props<Output<Name>>, 'children'> {
  name: Name;
  input: Input<Name>;
  keepsLast?: boolean;
}

/** Renders the answer of `useOperation`. */
export function OperationResult<Name extends OperationName>(props: OperationProps<Name>): ReactNode {
  const { name, input, children, ...options } = props;
  return <QueryResult query={useOperation(name, input, options)}>{children}</QueryResult>;
}
