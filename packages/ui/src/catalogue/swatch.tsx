import styles from './marks.module.css';

export function Swatch({ colour }: { colour: string | null | undefined }) {
  return colour && <span className={styles.swatch} style={{ backgroundColor: colour }} />;
}
