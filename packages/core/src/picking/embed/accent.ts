type Rgb = number[];

function rgbOf(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((start) => parseInt(digits.slice(start, start + 2), 16));
}

function luminance(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb.map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio. */
export function contrast(a: string, b: string): number {
  const first = luminance(rgbOf(a)) + 0.05;
  const second = luminance(rgbOf(b)) + 0.05;
  return Math.max(first / second, second / first);
}

/** The least favourable background that accent text stands on in each theme, and the way out of it. */
const themes = { light: { against: '#e6e6e6', towards: 0 }, dark: { against: '#343638', towards: 255 } };

/** A host's colour, moved towards black or white no further than it takes to be readable as text. */
export function readableAccent(hex: string, theme: keyof typeof themes): string {
  const { against, towards } = themes[theme];
  for (let share = 0; ; share += 0.04) {
    const mixed = rgbOf(hex).map((channel) => Math.round(channel + (towards - channel) * share));
    const colour = `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    if (contrast(colour, against) >= 4.5) return colour;
  }
}
