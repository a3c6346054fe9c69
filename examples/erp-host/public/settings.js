// The example's server answers with its own values in place of these.

export const varia = 'https://varia.example.com';

/** Whether Varia holds the demo catalogue, whose customers and SKUs the example's orders name. */
export const isDemo = false;
