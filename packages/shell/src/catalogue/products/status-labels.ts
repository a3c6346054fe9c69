export const statusLabels = { active: 'Active', draft: 'Draft', archived: 'Archived' };

export const statusChoices = (['active', 'draft', 'archived'] as const).map(
  (status) => [status, statusLabels[status]] as const,
);
