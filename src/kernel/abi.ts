export * from '../../assembly/abi';
