export default {
  limitsPreview: {
    apply: 'Apply',
    counts: '%{created} created, %{updated} changed, %{removed} removed',
  },
};
