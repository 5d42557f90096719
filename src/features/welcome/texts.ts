export default {
  welcome: {
    title: 'Welcome',
    loading: 'Loading data, you will be redirected soon..',
    none: 'There is no suitable welcome page for your role yet.',
  },
};
