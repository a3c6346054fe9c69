/** Two swatches, fanned into a V. */
export function Logo({ size = 24 }: { size?: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true" style={{ flex: 'none' }}>
      <rect width="24" height="24" rx="6" fill="#17695a" />
      <g fill="#fff">
        <rect
          x="9.5"
          y="4.5"
          width="5"
          height="14.5"
          rx="2.5"
          opacity=".45"
          transform="rotate(-28 12 16.5)"
        />
        <rect x="9.5" y="4.5" width="5" height="14.5" rx="2.5" transform="rotate(28 12 16.5)" />
      </g>
    </svg>
  );
}
