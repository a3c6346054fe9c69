import type { ReactNode } from 'react';
import { Logo } from '../app/logo.tsx';
import { Form } from '../controls/form.tsx';
import styles from './account-card.module.css';

interface AccountCardProps {
  title: string;
  purpose: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** A short form in the middle of the page. */
export function AccountCard({ title, purpose, onSubmit, children }: AccountCardProps) {
  return (
    <Form className={styles.form} onSubmit={onSubmit}>
      <header>
        <Logo size={36} />
        <h1>{title}</h1>
        <p>{purpose}</p>
      </header>
      {children}
    </Form>
  );
}
